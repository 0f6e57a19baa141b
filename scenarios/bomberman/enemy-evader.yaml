name: An evader steps out of a bomb's line
game: bomberman
options:
  pace: turns
  map: |
    1.e#
    ##.#
    ####
steps:
  - bomb x11
  - expect: { flames.length: 3, enemies: [{ x: 2, y: 1 }] }
