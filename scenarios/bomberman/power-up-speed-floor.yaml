name: A speed power-up does nothing where a move takes 8 ticks or fewer
game: bomberman
options:
  pace: turns
  map: |
    1S.
    ###
    ##d
steps:
  - right
  - expect: { players.0.moveTicks: 1, powerUps: [] }
