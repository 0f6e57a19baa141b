name: A bomb that a wall crushes gives its slot back
game: bomberman
options:
  mode: battle
  pace: turns
  rules: { suddenDeathTick: 3, fuseTicks: 99 }
  map: |
    .1.
    ...
    .2.
steps:
  - { move: "bomb down, up", expect: { players.0.bombsLeft: 0 } }
  - { move: wait x9, expect: { status: playing, bombs: [], players.0.bombsLeft: 1 } }
