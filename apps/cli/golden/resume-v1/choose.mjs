export const choose = (random) => ({ type: 'reveal', x: random % 8, y: (random >> 3) % 8 });
