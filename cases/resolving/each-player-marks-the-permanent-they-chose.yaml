id: each-player-marks-the-permanent-they-chose
title: Eye of Doom puts a counter on what each player chose, and none on itself
why: Each counter goes on the permanent that the player has just chosen.
rules: [608.2c]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Plains, Hill Giant], hand: [Eye of Doom]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Eye of Doom
  - resolve: all
    choices: [{pick: [Grizzly Bears], by: alice}, {pick: [Hill Giant], by: bob}]
expect:
  objects:
    Grizzly Bears: {counters: {doom: 1}}
    Hill Giant: {counters: {doom: 1}}
    Eye of Doom: {counters: {}}
