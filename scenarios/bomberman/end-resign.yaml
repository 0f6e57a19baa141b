name: A player who resigns is out whatever its lives, and the others play on
game: bomberman
options:
  mode: battle
  pace: turns
  rules: { lives: 3 }
  map: |
    1.2.3
    #####
    #####
steps:
  - move: resign
    events: [player-hit, { type: player-out, seat: 0, resigned: true }]
    expect: { status: playing, players.0.lives: 0 }
  - wait, wait, resign
  - expect: { status: won, winner: 1 }
