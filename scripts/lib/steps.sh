# shellcheck shell=bash
# Saying what is going on, and doing several things at once.

say() { echo "$*" >&2; }

step() { printf '[%d:%02d] %s\n' $((SECONDS / 60)) $((SECONDS % 60)) "$*" >&2; }

give_up() {
  say "Can't go on: $*"
  exit 1
}

task_names=()
task_pids=()

stop_tasks() {
  local pid
  for pid in ${task_pids[@]+"${task_pids[@]}"}; do kill -- "-$pid" 2>/dev/null || true; done
  rm -rf "$task_logs"
}

# start_task NAME COMMAND…: runs the command in the background. Its output is shown if it fails.
start_task() {
  if [[ ${#task_pids[@]} == 0 ]]; then
    task_logs=$(mktemp -d)
    trap stop_tasks EXIT
    trap 'exit 130' INT
    trap 'exit 143' TERM HUP
  fi
  local index=${#task_pids[@]}
  task_names[index]=$1
  shift
  : >"$task_logs/$index"
  # Job control gives the task a process group, so that its compilers can be stopped with it.
  set -m
  "$@" </dev/null >"$task_logs/$index" 2>&1 &
  task_pids[index]=$!
  set +m
}

# Waits for every task, and ends the script at the first that fails.
finish_tasks() {
  local index began=$SECONDS reported=$SECONDS
  while [[ ${#task_pids[@]} != 0 ]]; do
    for index in "${!task_pids[@]}"; do
      if kill -0 "${task_pids[index]}" 2>/dev/null; then continue; fi
      if ! wait "${task_pids[index]}"; then
        cat "$task_logs/$index" >&2
        give_up "the step \"${task_names[index]}\" failed. Its output is above."
      fi
      if ((SECONDS - began > 2)); then step "  ${task_names[index]}: done"; fi
      unset "task_pids[index]"
    done
    if ((SECONDS - reported >= 30)); then
      reported=$SECONDS
      for index in "${!task_pids[@]}"; do
        step "  ${task_names[index]}: $(tail -n 1 "$task_logs/$index" | sed 's/^ *//' | cut -c 1-70)"
      done
    fi
    sleep 0.1
  done
  stop_tasks
  trap - EXIT INT TERM HUP
}
