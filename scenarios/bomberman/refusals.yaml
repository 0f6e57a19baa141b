name: An input for a seat that does not exist is refused
game: bomberman
options:
  map: |
    1..
    ###
    ##d
steps:
  - { move: "right, left", refused: bad-input, expect: { tick: 0 } }
