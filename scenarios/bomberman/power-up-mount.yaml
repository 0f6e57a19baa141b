name: A mount takes one hit for its rider
game: bomberman
options:
  mode: battle
  pace: turns
  map: |
    1M.
    ###
    ##2
steps:
  - { move: right, expect: { players.0.mount: true } }
  - move: bomb x11
    events: [bomb-placed, exploded, mount-lost]
    expect: { players.0: { lives: 1, mount: false, invulnerableTicks: 6 } }
  - wait x6
  - { move: bomb x11, expect: { players.0.lives: 0 } }
