#!/usr/bin/env bash
# Runs one catalog job as a Slurm job array, then merges and verifies it.
#
#   slurm.sh submit SHARDS FOLDER solve|count PROBLEM [FLAGS]
#
# FOLDER must be visible from every node, and catalog must be on their PATH (or
# named by $CATALOG). The result is FOLDER/catalog.db. Put sbatch's own options,
# such as "--time=4:00:00 --cpus-per-task=16", in $SBATCH_OPTIONS. Submitting
# again resumes whatever is unfinished.
set -euo pipefail

if (($# < 3)); then
  sed -n '2,9s/^# \{0,1\}//p' "$0" >&2
  exit 2
fi
step=$1 shards=$2 folder=$3
shift 3
catalog=${CATALOG:-catalog}

case $step in
submit)
  mkdir -p "$folder"
  read -ra options <<<"${SBATCH_OPTIONS:-}"
  options+=(--parsable --requeue --open-mode=append)
  array=$(sbatch "${options[@]}" --job-name=catalog --array="1-$shards" --output="$folder/shard-%a.log" \
    "$0" shard "$shards" "$folder" "$@")
  # afterany, not afterok: if a shard fails, the merge still runs and names it.
  merge=$(sbatch "${options[@]}" --job-name=catalog-merge --dependency="afterany:${array%%;*}" --output="$folder/merge.log" \
    "$0" merge "$shards" "$folder")
  echo "array ${array%%;*} merge ${merge%%;*}"
  ;;
shard)
  # exec, so that Slurm's SIGTERM reaches catalog, which commits and stops.
  exec "$catalog" "$@" --shard "$SLURM_ARRAY_TASK_ID/$shards" --threads "${SLURM_CPUS_PER_TASK:-1}" \
    --db "$folder/shard-$SLURM_ARRAY_TASK_ID.db"
  ;;
merge)
  merged=$("$catalog" merge "$folder"/shard-*.db --no-wal --db "$folder/catalog.db" --format csv)
  echo "$merged"
  "$catalog" verify --db "$folder/catalog.db"
  if [[ $merged == *,partial,* ]]; then
    echo "some shards are unfinished; submit again to resume them" >&2
    exit 3
  fi
  ;;
*)
  echo "unknown step $step; use submit" >&2
  exit 2
  ;;
esac
