name: A kicked bomb slides at twice the base walking speed
game: bomberman
options:
  mode: battle
  carry: [{ kick: true }]
  map: |
    1.......
    ########
    #######2
steps:
  - right x14
  - bomb left x14
  - { move: right, events: [bomb-kicked] }
  - { move: wait x28, expect: { bombs: [{ x: 5, sliding: right }] } }
