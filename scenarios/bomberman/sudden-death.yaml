name: Falling walls are announced, and crush a player whatever the lives
game: bomberman
options:
  mode: battle
  pace: turns
  rules: { suddenDeathTick: 20, lives: 9 }
  map: |
    1..
    .2.
    ...
steps:
  - { move: wait x9, expect: { closing: [] } }
  - { move: wait, expect: { closing: [{ tick: 20 }] } }
  - { move: wait x99, expect: { status: won, winner: 1, players.0.lives: 0 } }
