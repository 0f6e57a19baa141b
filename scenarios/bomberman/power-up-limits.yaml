name: Power-ups raise bombs to 8 and range to 10
game: bomberman
options:
  pace: turns
  rules: { bombs: 7, range: 9 }
  map: |
    1BBRR
    #####
    ####d
steps:
  - right x4
  - expect: { players.0: { bombs: 8, range: 10 }, powerUps: [] }
