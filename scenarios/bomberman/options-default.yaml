name: A classic game starts with one player and three drifters
game: bomberman
steps:
  - expect:
      width: 13
      height: 13
      players: [{ x: 1, y: 1, lives: 3, score: 0, bombs: 1, range: 2, moveTicks: 14 }]
      enemies: [{ kind: drifter }, { kind: drifter }, { kind: drifter }]
