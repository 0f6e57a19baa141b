name: Remote bombs wait, and use sets off the oldest
game: bomberman
options:
  mode: battle
  pace: turns
  rules: { bombs: 2 }
  map: |
    1C......
    ########
    #######2
steps:
  - right
  - bomb right x3
  - bomb right x3
  - { move: wait x20, expect: { bombs: [{ x: 1, remote: true }, { x: 4, remote: true }] } }
  - { move: use, events: [{ type: exploded, x: 1 }], expect: { bombs: [{ x: 4 }] } }
---
name: Once its owner is out, a remote bomb burns its fuse
game: bomberman
options:
  mode: battle
  pace: turns
  carry: [{ remote: true }]
  map: |
    1..
    ###
    2#3
steps:
  - bomb x20
  - { move: resign, expect: { bombs.length: 1 } }
  - { move: wait x10, expect: { bombs: [] } }
