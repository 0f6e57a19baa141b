name: A blast goes its range each way, and a wall stops it
game: bomberman
options:
  pace: turns
  map: |
    ...1...
    ###.###
    #######
    d##.###
steps:
  - bomb x10
  - move: wait
    events: [{ type: exploded, tiles.length: 6 }, player-hit]
    expect: { flames.length: 6 }
