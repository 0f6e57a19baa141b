name: A tracker takes the shortest path to a nearby player
game: bomberman
options:
  pace: turns
  map: |
    1#t..
    .#.#.
    .....
steps:
  - wait x10
  - expect: { enemies: [{ x: 0, y: 1 }] }
