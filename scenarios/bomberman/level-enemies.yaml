name: Level n has n + 2 enemies
game: bomberman
options: { level: 5 }
steps:
  - expect: { level: 5, enemies.length: 7 }
