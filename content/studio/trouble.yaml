title: This cannot be opened
unchanged: Nothing has been changed.
back: Back to the start
outside: "{name} is outside the studio's folder"
not-ours: "{name} is not something that the studio edits"
from-list: choose one from the list
several: this file holds {count} entries
import-them: it can join a night as it is; to edit them here, drop the file on the Agents page
in-secrets: something is wrong in the secrets
in-mission: something in the mission needs a look
show-them: show the secrets to see what
not-understood: the studio could not understand the page
reload: reload the page; your changes are kept
no-page: there is no such page
from-menu: start again from the menu
choose-again: go back, and choose again
too-large: this is too large
most: it may have up to {count} MB
disk: the folder could not be used ({why}); its files are as they were
room: see that the disk has room, and that you may write in this folder
in-the-way: nothing was changed; move or rename that file if it is in the way, and try again
fault: the studio has a fault; its terminal says more
silent: the studio is not answering
restart: start it again, then reload this page; your changes are kept
crowded: "{count} jobs are waiting already"
wait: wait for one to end, or cancel one
job-gone: the studio no longer has this job
again: ask for it again
not-deleted: this is no longer among the deleted files
title-length: a name has from 1 to {count} letters
held-open: another program, such as Word or Excel, may have it open; close it there, and try again
not-allowed: "{name} could not be changed ({why}); the files are as they were"
