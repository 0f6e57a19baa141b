export default ({ rng, seat }) =>
  ({ tick }) => (seat === 1 && tick === 4 ? { move: 'far' } : { bomb: rng.int(6) === 0 });
