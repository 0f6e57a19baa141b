name: A battle's map is mirrored on both axes
game: bomberman
options: { mode: battle }
steps:
  - expect:
      rows: |
        #############
        #...........#
        #.#.#+#+#.#.#
        #....+++....#
        #.#.#+#+#.#.#
        #.+.++.++.+.#
        #.#+#.#.#+#.#
        #.+.++.++.+.#
        #.#.#+#+#.#.#
        #....+++....#
        #.#.#+#+#.#.#
        #...........#
        #############
