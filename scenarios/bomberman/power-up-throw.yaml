name: use throws a bomb three tiles, over obstacles
game: bomberman
options:
  mode: battle
  pace: turns
  map: |
    1W#+..
    ######
    #####2
steps:
  - right
  - bomb
  - move: use
    events: [{ type: bomb-thrown, x: 1, to: { x: 4, y: 0 } }]
    expect: { bombs: [{ x: 4 }] }
---
name: It bounces on to a free tile, round the edge of the map
game: bomberman
options:
  mode: battle
  pace: turns
  map: |
    1W..+#
    ######
    #####2
steps:
  - right
  - bomb
  - { move: use, expect: { bombs: [{ x: 0 }] } }
---
name: A rival's bomb ahead can be thrown, and lands with three steps of fuse
game: bomberman
options:
  mode: battle
  pace: turns
  map: |
    1W2....
    #######
    #######
steps:
  - right, bomb right x1
  - wait, right x8
  - { move: use, expect: { bombs: [{ x: 5, owner: 1 }] } }
  - { move: wait x2, expect: { tick: 12, bombs.length: 1 } }
  - { move: wait x2, expect: { bombs: [] } }
