name: No level has more than ten enemies
game: bomberman
options: { level: 30 }
steps:
  - expect: { enemies.length: 10 }
