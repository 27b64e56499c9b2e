id: neither-day-nor-night-stays-so
title: A turn without spells does not bring night to a game that has had no day
why: No check is made while it is neither, so the first Werewolf enters with its front face up.
rules: [502.2, 731.2c]
editions: {from: 2026}
start: {step: end, active: bob}
players:
  alice: {battlefield: [4 Mountain], hand: [Tavern Ruffian]}
  bob: {}
script:
  - advance: main1
  - cast: Tavern Ruffian
  - resolve: all
expect:
  objects: {Tavern Ruffian: {zone: battlefield, pt: 2/5}}
