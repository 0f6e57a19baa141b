name: A classic game is lost with the last life, and takes no more moves
game: bomberman
options:
  pace: turns
  rules: { lives: 1 }
  map: |
    1..
    ###
    ##d
steps:
  - move: bomb x99
    events: [bomb-placed, exploded, player-hit, player-out, ended]
    expect: { status: lost, tick: 11 }
  - { move: wait, refused: game-over }
