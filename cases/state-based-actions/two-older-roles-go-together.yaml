id: two-older-roles-go-together
title: Of three Roles of one player on a creature only the newest stays
why: All but the one with the latest timestamp are put into the graveyard, in one check.
rules: [704.5y]
editions: {from: 2026}
cards:
  - name: Page
    cost: "{1}"
    type: Enchantment - Aura Role
    text: "Enchant creature\nEnchanted creature gets +1/+0."
players:
  alice:
    battlefield:
      - Grizzly Bears
      - {card: Page, as: first, attached_to: Grizzly Bears, timestamp: 1}
      - {card: Page, as: second, attached_to: Grizzly Bears, timestamp: 2}
      - {card: Page, as: third, attached_to: Grizzly Bears, timestamp: 3}
  bob: {}
expect:
  objects: {first: {zone: graveyard}, second: {zone: graveyard}, third: {attached_to: Grizzly Bears}}
  sba_rounds: [{role-rule: [first, second]}]
