"""Game rows kept in memory, so that a page need not read again what has not changed.

Whoever takes a campaign's lock gives it a new random stamp. Every request reads that stamp from the
database, together with the edition of the accounts and catalogues. What was read under a stamp is true
for as long as the stamp stands, in any process.
"""
