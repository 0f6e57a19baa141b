name: If a wall crushes the last players together, the higher score wins
game: bomberman
options:
  mode: battle
  pace: turns
  rules: { suddenDeathTick: 5 }
  carry: [{ score: 0 }, { score: 10 }]
  map: ["...", "1.2", "..."]
steps:
  - right, left
  - { move: wait x99, expect: { status: won, winner: 1, players: [{ lives: 0 }, { lives: 0 }] } }
