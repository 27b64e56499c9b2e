{name: Vorstclaw, type: Creature - Elemental Horror, cost: '{4}{G}{G}', pt: 7/7}
