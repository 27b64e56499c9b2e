name: Tavern Ruffian // Tavern Smasher
faces:
- name: Tavern Ruffian
  type: Creature - Human Warrior Werewolf
  cost: '{3}{R}'
  pt: 2/5
  keywords: [daybound]
- name: Tavern Smasher
  type: Creature - Werewolf
  pt: 6/5
  colors: [red]
  keywords: [nightbound]
layout: transform
