name: Each speed power-up takes two ticks off a move, down to 8
game: bomberman
options:
  map: |
    1SSSS
    #####
    ####d
steps:
  - { move: right x14, expect: { players.0: { x: 1, moveTicks: 12 } } }
  - { move: right x60, expect: { players.0: { x: 4, moveTicks: 8 } } }
