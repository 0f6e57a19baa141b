name: Players start with what they carry, and a seat with no lives stays out
game: bomberman
options:
  players: 2
  carry: [{ lives: 0 }, { lives: 5, score: 120, bombs: 3, range: 4 }]
steps:
  - move: bomb, wait
    expect: { bombs: [], players.1: { lives: 5, score: 120, bombs: 3, range: 4 } }
