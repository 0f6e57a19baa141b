name: Swapping tiles with an enemy takes a life
game: bomberman
options:
  pace: turns
  map: |
    1d#
    ###
    ###
steps:
  - move: right
    events: [player-hit]
    expect: { enemies: [{ x: 0 }], players.0: { x: 1, lives: 2 } }
