name: A flame kills an enemy for 50 points, and the last one wins the game
game: bomberman
options:
  pace: turns
  map: |
    1d#
    .##
    ..#
steps:
  - bomb down x2
  - right x8
  - move: wait
    events: [exploded, enemy-killed, { type: ended, status: won }]
    expect: { status: won, winner: null, players.0: { lives: 3, score: 50 } }
