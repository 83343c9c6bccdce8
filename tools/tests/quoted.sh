# shellcheck shell=bash
# quoted FIRST_LINE: the code block of docs/installing.md that starts so. The tests
# run what the manual shows.
root="$(readlink -f "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../..")"
quoted() {
  awk -v first="$1" '/^```/ { shown = 0 } $0 == first { shown = found = 1 } shown; END { exit !found }' \
    "$root/docs/installing.md"
}

# repository_of_the_tree FOLDER: makes one of the files as they are now, committed or not.
repository_of_the_tree() {
  git init --quiet "$1"
  git -C "$1" --work-tree="$root" add --all
  git -C "$1" -c user.name=test -c user.email=test@localhost commit --quiet --message "The tree under test"
}
