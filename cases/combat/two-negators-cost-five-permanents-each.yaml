id: two-negators-cost-five-permanents-each
title: Two Phyrexian Negators kill each other and each player sacrifices five permanents
why: They deal their damage at the same moment, and both abilities trigger before the creatures die.
rules: [510.1a, 510.2, 603.2]
claims: [combat.negators]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Phyrexian Negator, as: attacker}, 6 Swamp]}
  bob: {battlefield: [{card: Phyrexian Negator, as: blocker}, 6 Island]}
script:
  - attack: [attacker]
  - block: {blocker: attacker}
  - advance: end_combat
    choices: [{assign: {blocker: 5}, source: attacker, optional: true}]
expect:
  objects: {attacker: {zone: graveyard}, blocker: {zone: graveyard}}
  players: {alice: {battlefield: [Swamp], graveyard: 6}, bob: {battlefield: [Island], graveyard: 6}}
