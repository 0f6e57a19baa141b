name: Seats start in the corners, which hold no blocks
game: bomberman
options: { mode: battle, width: 9, height: 9, rules: { blockPercent: 100 } }
steps:
  - expect:
      players: [{ x: 1, y: 1 }, { x: 7, y: 7 }, { x: 7, y: 1 }, { x: 1, y: 7 }]
      rows: |
        #########
        #...+...#
        #.#.#.#.#
        #...+...#
        #+#+#+#+#
        #...+...#
        #.#.#.#.#
        #...+...#
        #########
