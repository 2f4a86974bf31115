// Stands in for `performance.now` in the program. The first touch of `performance` loads a dozen of Node's modules.
const now = () => Number(process.hrtime.bigint()) / 1e6;

export { now as 'performance.now' };
