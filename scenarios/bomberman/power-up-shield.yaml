name: A shield protects for 40 steps
game: bomberman
options:
  mode: battle
  pace: turns
  map: |
    1H.
    ###
    ##2
steps:
  - { move: right, expect: { players.0: { shieldTicks: 40, invulnerableTicks: 40 } } }
  - { move: bomb x11, events: [bomb-placed, exploded], expect: { players.0.lives: 1 } }
  - { move: wait x29, expect: { players.0.shieldTicks: 0 } }
  - { move: bomb x11, expect: { players.0.lives: 0 } }
