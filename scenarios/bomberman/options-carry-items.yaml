name: carry gives the lasting items
game: bomberman
options:
  mode: battle
  pace: turns
  carry: [{ remote: true, ghost: true }]
  map: |
    1.2
    ###
    ###
steps:
  - expect: { players.0: { remote: true, ghost: true, mount: false }, players.1.remote: false }
