// Preloaded, so that a test can raise an exception in the running program.
process.on('SIGUSR2', () => {
  throw new Error('a planted fault');
});
