import fc from 'fast-check';

// A fixed seed makes every run of the property tests the same run.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1984) });
