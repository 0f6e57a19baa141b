name: A bomb that is kicked into a flame goes off
game: bomberman
options:
  mode: battle
  pace: turns
  rules: { range: 1, flameTicks: 9, lives: 3 }
  carry: [{ kick: true }]
  map: |
    1....2
    ######
    ######
steps:
  - right, bomb
  - wait x10
  - bomb left
  - { move: right, events: [bomb-kicked] }
  - { move: wait x3, events: [{ type: exploded, seat: 0, x: 4 }], expect: { tick: 16 } }
