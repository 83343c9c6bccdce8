# Runs the suite and the benchmarks, keeps their history on a branch, and publishes the dashboard
# on GitHub Pages. To use it for a library, copy it and change `env`: see docs/dashboard.md.
name: tracespec

env:
  # Where tracespec comes from. A library names the repository, and a commit of it.
  TRACESPEC_REPOSITORY: ${{ github.repository }}
  TRACESPEC_REF: ${{ github.sha }}
  # A command on each line, which starts an adapter from the root of this repository.
  ADAPTERS: |
    .tracespec/conformance/adapters/jax/run
    .tracespec/conformance/adapters/torch/run
    .tracespec/conformance/adapters/mlx/run
    .tracespec/conformance/adapters/autograd/run
  HISTORY_BRANCH: tracespec-history

on:
  push:
    branches: [main]
  workflow_dispatch:

# Two runs at once would both extend the history from the same commit.
concurrency:
  group: tracespec

jobs:
  measure:
    runs-on: ubuntu-24.04
    timeout-minutes: 240
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: ${{ env.TRACESPEC_REPOSITORY }}
          ref: ${{ env.TRACESPEC_REF }}
          path: .tracespec
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: ~/.cache/tracespec/bazel-disk-cache
          key: tracespec-${{ env.TRACESPEC_REF }}
          restore-keys: tracespec-
      - name: Build tracespec
        working-directory: .tracespec
        run: tools/bazel build //tools:tracespec && tools/bazel shutdown

      # A library builds or installs itself here.

      - name: Fetch the history
        run: |
          if [[ -n $(git ls-remote --heads origin "$HISTORY_BRANCH") ]]; then
            git fetch --depth 1 origin "$HISTORY_BRANCH"
            git worktree add --detach .history FETCH_HEAD
          else
            git worktree add --detach .history
            git -C .history switch --orphan "$HISTORY_BRANCH"
          fi
      - name: Check and time each implementation
        env:
          # Each run has a new host, of the same kind.
          MACHINE: github-ubuntu-24.04
        run: |
          mapfile -t adapters < <(grep . <<<"$ADAPTERS")
          .tracespec/tools/measure .history .site "${adapters[@]}"
      - name: Keep the history
        working-directory: .history
        run: |
          git add --all
          git -c user.name='github-actions[bot]' \
            -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --message "Add the runs of $GITHUB_SHA"
          git push origin "HEAD:refs/heads/$HISTORY_BRANCH"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: .site

  publish:
    needs: measure
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
