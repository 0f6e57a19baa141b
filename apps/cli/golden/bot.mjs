export default ({ rng }) => ({ rows }) => {
  if (rng.int(6) === 0) throw new Error('stuck');
  return { type: rng.int(2) ? 'flag' : 'reveal', x: rng.int(3), y: rng.int(2) };
};
