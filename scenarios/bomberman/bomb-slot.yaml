name: A bomb's slot comes back when it goes off
game: bomberman
options:
  pace: turns
  map: |
    1....
    #####
    ####d
steps:
  - bomb right x4
  - { move: bomb, events: [] }
  - wait x6
  - { move: bomb, events: [{ type: bomb-placed, seat: 0, x: 4 }] }
