name: A map has a wall all round and pillars on even tiles
game: bomberman
options: { mode: battle, width: 9, height: 9, rules: { blockPercent: 0 } }
steps:
  - expect:
      rows: |
        #########
        #.......#
        #.#.#.#.#
        #.......#
        #.#.#.#.#
        #.......#
        #.#.#.#.#
        #.......#
        #########
