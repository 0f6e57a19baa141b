name: The opposite direction turns back at once
game: bomberman
options:
  map: |
    1..
    ###
    ##d
steps:
  - right x4
  - left x4
  - expect: { players.0: { x: 0, dx: 0, facing: left } }
