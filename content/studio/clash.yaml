# Why a file cannot take a draft.
gone: this file has been moved or deleted
changed: this file has changed since you opened it, so it was left alone
read-only: this file is read-only
layout: this file is laid out in a way that the studio cannot change
hint: save yours as a copy to keep both
not-renamed: nothing was renamed; see that the file may be changed, and try again
