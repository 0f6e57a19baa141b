name: A player who was hit is safe for a while
game: bomberman
options:
  pace: turns
  rules: { flameTicks: 20 }
  map: |
    1..
    ###
    ##d
steps:
  - { move: bomb x16, expect: { players.0: { lives: 2, invulnerableTicks: 1 } } }
  - { move: wait, expect: { players.0.lives: 1 } }
