name: Past half way, turning back needs the tile behind to be free
game: bomberman
options:
  map: |
    1..
    ###
    ##d
steps:
  - bomb right x8
  - left x20
  - expect: { players.0: { x: 1, dx: 0 } }
