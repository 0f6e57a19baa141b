name: A bomb placed in the first tick goes off in tick 181
game: bomberman
options:
  map: |
    1..
    ###
    ##d
steps:
  - { move: bomb x180, expect: { tick: 180, bombs: [{ fuseTicks: 1 }], flames: [] } }
  - { move: wait, events: [{ type: exploded, tick: 181 }, player-hit], expect: { bombs: [] } }
