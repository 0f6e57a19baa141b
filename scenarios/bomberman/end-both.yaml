name: The last enemy and the last player in one tick is a loss
game: bomberman
options:
  pace: turns
  rules: { lives: 1 }
  map: |
    1d#
    ###
    ###
steps:
  - bomb x11
  - expect: { status: lost, enemies: [] }
