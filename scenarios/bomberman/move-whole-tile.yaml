name: A move is finished even if the key is let go
game: bomberman
options:
  map: |
    1..
    ###
    ##d
steps:
  - right
  - wait x20
  - expect: { players.0: { x: 1, dx: 0, facing: right } }
